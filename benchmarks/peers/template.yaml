AWSTemplateFormatVersion: "2010-09-09"
Transform: AWS::Serverless-2016-10-31
Description: The benchmarks' peers. They are built with SAM's default builder, and never deployed

Parameters:
  Runtime:
    Type: String
    Description: The product's own

Globals:
  Function:
    Runtime: !Ref Runtime
    Architectures: [x86_64]
    Handler: app.handler

Resources:
  Minimal:
    Type: AWS::Serverless::Function
    Properties:
      CodeUri: minimal
  Ptb:
    Type: AWS::Serverless::Function
    Properties:
      CodeUri: ptb
  Sender:
    Type: AWS::Serverless::Function
    Properties:
      CodeUri: sender
